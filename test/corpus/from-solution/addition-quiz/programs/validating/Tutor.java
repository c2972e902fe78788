import java.util.*;
public class Tutor {
    static Scanner kb = new Scanner(System.in);
    static Random rng = new Random();
    static int ask() {
        int m = rng.nextInt(1, 21), op = rng.nextInt(2), n = rng.nextInt(1, 21);
        System.out.print("How much is " + m + (op == 1 ? " plus " : " minus ") + n + "? ");
        while (!kb.hasNextInt()) { kb.next(); System.out.print("Numbers only please: "); }
        int res = op == 1 ? m + n : m - n;
        if (kb.nextInt() == res) { System.out.println("Very good!"); return 1; }
        System.out.println("No. The correct answer was " + res + ".");
        return 0;
    }
    public static void main(String[] args) {
        int t = 0;
        for (int q = 1; q <= 5; q++) { t += ask(); System.out.println("So far " + t + " of " + q); }
        System.out.println("Final score: " + t);
        switch (t) {
            case 5: System.out.println("Perfect"); break;
            case 4: case 3: System.out.println("Pretty good"); break;
            default: System.out.println("Needs work");
        }
    }
}
