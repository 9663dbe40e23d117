"""One reader for each layout of file. Each gives ``Rows``, and checks nothing against an image."""
