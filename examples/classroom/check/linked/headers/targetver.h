/* Stands in for the header that Visual Studio's wizard writes, if it was not handed in. */
