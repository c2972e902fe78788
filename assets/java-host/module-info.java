/** It opens nothing, so the program's reflection cannot reach the channel or its key. JDK 8 goes without this file. */
module playgrade.host {
  requires java.se;

  exports playgrade.host;
}
