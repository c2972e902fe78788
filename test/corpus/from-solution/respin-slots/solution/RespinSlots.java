import java.util.Random;
import java.util.Scanner;

public class RespinSlots {
    static final String[] SYMBOLS = {"cherry", "lemon", "bell", "star"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        String[] reels = new String[3];
        int credits = 10;
        do {
            credits -= 3;
            for (int i = 0; i < 3; i++) reels[i] = SYMBOLS[random.nextInt(4)];
            System.out.println("Reels: " + String.join(" ", reels));
            System.out.print("Respin which reel (1-3, 0 for none)? ");
            int which = Integer.parseInt(in.next());
            if (which >= 1 && which <= 3) {
                reels[which - 1] = SYMBOLS[random.nextInt(4)];
                System.out.println("Reels: " + String.join(" ", reels));
            }
            if (reels[0].equals(reels[1]) && reels[1].equals(reels[2])) {
                System.out.println("Three of a kind! You win 9.");
                credits += 9;
            } else if (reels[0].equals(reels[1]) || reels[1].equals(reels[2]) || reels[0].equals(reels[2])) {
                System.out.println("A pair. You win 2.");
                credits += 2;
            } else {
                System.out.println("No match.");
            }
            System.out.println("Credits: " + credits);
            if (credits < 3) {
                System.out.println("Not enough credits.");
                break;
            }
            System.out.print("Play again (y/n)? ");
        } while (in.next().equalsIgnoreCase("y"));
        System.out.println("You leave with " + credits + " credits.");
    }
}
