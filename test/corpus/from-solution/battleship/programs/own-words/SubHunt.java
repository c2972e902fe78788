import java.util.ArrayList;
import java.util.Scanner;

public class SubHunt {
    // a square is stored as row * 10 + column
    static ArrayList<Integer> sub = new ArrayList<>();
    static ArrayList<Integer> fired = new ArrayList<>();

    static void hide() {
        boolean flat = Math.random() < 0.5;
        int y = (int) (Math.random() * (flat ? 4 : 2)) + 1;
        int x = (int) (Math.random() * (flat ? 2 : 4)) + 1;
        for (int i = 0; i < 3; i++) sub.add(y * 10 + x + i * (flat ? 1 : 10));
    }

    static void drawSea() {
        System.out.println("\n    1   2   3   4");
        System.out.println("  +---+---+---+---+");
        for (int y = 1; y <= 4; y++) {
            System.out.print(y + " |");
            for (int x = 1; x <= 4; x++) {
                String mark = ".";
                if (fired.contains(y * 10 + x)) mark = sub.contains(y * 10 + x) ? "X" : "O";
                System.out.print(" " + mark + " |");
            }
            System.out.println("\n  +---+---+---+---+");
        }
    }

    static String spot(int square) {
        return "(" + square / 10 + ", " + square % 10 + ")";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("~~~~~~~~~~~~~~~~~~~~\n      SUB HUNT\n~~~~~~~~~~~~~~~~~~~~");
        System.out.println("Something is lurking down there, captain.");
        hide();
        do {
            drawSea();
            System.out.println("You have " + (10 - fired.size()) + " torpedoes remaining.");
            System.out.print("Where do we aim (row col)? ");
            int y = sc.nextInt(), x = sc.nextInt();
            if (y < 1 || y > 4 || x < 1 || x > 4) {
                System.out.println("Those coordinates are outside the map!");
            } else if (fired.contains(y * 10 + x)) {
                System.out.println("We fired there before, pick a new spot.");
            } else {
                fired.add(y * 10 + x);
                System.out.println(sub.contains(y * 10 + x) ? "BOOM, a direct hit!" : "Splash... you missed.");
            }
        } while (fired.size() < 10 && !fired.containsAll(sub));

        if (fired.containsAll(sub)) {
            System.out.println("Victory! She went down after " + fired.size() + " torpedoes.");
        } else {
            System.out.println("No torpedoes remain, the battle is lost.");
            System.out.println("She was hiding at " + spot(sub.get(0)) + " through " + spot(sub.get(2)));
        }
        System.out.println("Returning to port.");
    }
}
