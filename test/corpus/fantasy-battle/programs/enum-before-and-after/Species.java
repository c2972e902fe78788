public enum Species {
    BALROG(90, 18), CYBERDEMON(100, 20), ELF(70, 25), HUMAN(110, 22);
    final int strength, hit;
    Species(int s, int h) { strength = s; hit = h; }
    boolean isDemon() { return this == BALROG || this == CYBERDEMON; }
}
