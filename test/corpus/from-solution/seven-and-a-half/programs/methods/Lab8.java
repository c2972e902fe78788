import java.util.Random;
import java.util.Scanner;
public class Lab8 {
    static Scanner console = new Scanner(System.in);
    static Random rand = new Random();
    static boolean yes(String q) {
        while (true) {
            System.out.print(q + " ");
            String s = console.nextLine().toLowerCase();
            if (s.equals("y")) return true;
            if (s.equals("n")) return false;
            System.out.println("Please type y or n.");
        }
    }
    static double card(String start) {
        int n = rand.nextInt(10);
        String[] faces = {"Jack", "Knight", "King"};
        System.out.println(start + (n < 7 ? "" + (n + 1) : faces[n - 7]));
        return n < 7 ? n + 1 : 0.5;
    }
    static boolean hand() {
        System.out.println("Shuffling...");
        double p = card("You were dealt a ");
        System.out.println("Points: " + p);
        while (yes("Take a card?")) {
            p += card("You were dealt a ");
            System.out.println("Points: " + p);
            if (p > 7.5) { System.out.println("Oh no, you busted."); return false; }
        }
        double d = 0;
        while (d < 5.5) d += card("Dealer was dealt a ");
        System.out.println("You " + p + " vs dealer " + d);
        if (d > 7.5) System.out.println("The dealer busted.");
        return d > 7.5 || p > d;
    }
    public static void main(String[] args) {
        int w = 0, l = 0;
        do {
            if (hand()) { w++; System.out.println("Winner: you"); }
            else { l++; System.out.println("Winner: dealer"); }
        } while (yes("Deal again?"));
        System.out.println("Lost: " + l);
        System.out.println("Won: " + w);
    }
}
