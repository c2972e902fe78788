public class Cyberdemon extends Demon {
    public Cyberdemon(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Cyberdemon"; }
}
