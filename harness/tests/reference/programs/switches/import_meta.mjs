console.log(typeof import.meta.filename, typeof import.meta.dirname, import.meta.main);
