import java.util.Random;
public final class Rules {
    private static final Random R = new Random();
    static int upTo(int n) { return R.nextInt(n) + 1; }
    static int damageFor(String species, int cap) {
        int d = upTo(cap);
        if (species.equals("ELF") && upTo(10) == 10) { System.out.println("MAGIC DOUBLES " + d + " TO " + 2 * d); d *= 2; }
        if ((species.equals("BALROG") || species.equals("CYBER-DEMON")) && upTo(20) == 20) { System.out.println("DEMONIC BONUS OF 50"); d += 50; }
        if (species.equals("BALROG")) d += upTo(cap);
        return d;
    }
}
