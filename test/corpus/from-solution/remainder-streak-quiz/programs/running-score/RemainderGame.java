import java.util.*;
public class RemainderGame {
    static Scanner in = new Scanner(System.in);
    static boolean ask() {
        Random r = new Random();
        int x = r.nextInt(41) + 10, y = r.nextInt(4) + 2;
        System.out.print("Remainder of " + x + " / " + y + ": ");
        boolean good = in.nextInt() == x % y;
        System.out.println(good ? "CORRECT" : "WRONG - should be " + x % y);
        return good;
    }
    public static void main(String[] args) {
        System.out.println("There are 6 questions. You need 3 to pass.");
        int pts = 0, streak = 0, record = 0;
        for (int i = 0; i < 6; i++) {
            if (ask()) { pts++; streak++; } else streak = 0;
            record = Math.max(record, streak);
            System.out.println("Score so far: " + pts + "\n");
        }
        System.out.println("Final score: " + pts + " / 6 (" + Math.round(pts * 100.0 / 6) + "%)");
        System.out.println("Longest streak: " + record);
        System.out.println(pts >= 3 ? "Congratulations, you passed!" : "Sorry, keep practising!");
    }
}
