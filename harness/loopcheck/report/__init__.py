"""The compatibility report: any set of results as a page, as Markdown and as badges."""
