"""The cases: their headers, rules, features, selection and lint."""
