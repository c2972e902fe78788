import java.util.*;
public class Wizard {
    static Scanner k = new Scanner(System.in);
    static int magic = 1 + (int)Math.floor(Math.random() * 50);
    static void turn(int t) {
        if (t > 7) { System.out.println("Foolish mortal, twas " + magic); return; }
        System.out.print("Speak: ");
        int g = k.nextInt();
        if (g < 1 || g > 50) { System.out.println("1 to 50 only"); turn(t); }
        else if (g == magic) System.out.println("Correct! The wizard is defeated");
        else { System.out.println(g < magic ? "Too low, mortal" : "Too high, mortal"); turn(t + 1); }
    }
    public static void main(String[] args) {
        System.out.println("*** THE NUMBER WIZARD ***");
        turn(1);
    }
}
