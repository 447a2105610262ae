"""One module for each format. They import the parsing libraries, so only the child process loads them."""
