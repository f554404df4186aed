/* Stands in for Visual Studio's header, which homework often includes and seldom uses. */
