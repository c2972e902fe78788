import java.util.Random;
import java.util.Scanner;

public class FishingGame {
    static final String[] ITEMS = {"a huge fish", "an old shoe", "a little fish", "a tin can", "a golden trout", "seaweed"};
    static final int[] POINTS = {50, 1, 10, 2, 100, 0};

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        int casts = 0, total = 0;
        System.out.println("Welcome to the lake!");
        do {
            int roll = random.nextInt(6);
            casts++;
            total += POINTS[roll];
            System.out.println("You caught " + ITEMS[roll] + ".");
            System.out.print("Fish again (y/n)? ");
        } while (keyboard.nextLine().trim().equalsIgnoreCase("y"));
        System.out.println("Casts: " + casts);
        System.out.println("Total points: " + total);
        if (total >= 100) System.out.println("What a great day!");
        else if (total >= 20) System.out.println("A fair day.");
        else System.out.println("A poor day.");
    }
}
