import java.util.Random;
import java.util.Scanner;
public class Project2 {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random gen = new Random();
        String[] names = {"You", "The computer"};
        int[] won = new int[2];
        System.out.print("Enter the amount of rounds: ");
        int num = Integer.parseInt(input.nextLine());
        while (!(num >= 1 && num <= 4)) {
            System.out.println("Thats not between 1 and 4.");
            System.out.print("Enter the amount of rounds: ");
            num = Integer.parseInt(input.nextLine());
        }
        for (int r = 0; r < num; r++) {
            System.out.print("Push enter to roll the dice");
            input.nextLine();
            int[] pts = new int[2];
            for (int p = 0; p < 2; p++) {
                for (int left = 3; left > 0; left--) {
                    int max = 0;
                    for (int j = 0; j < left; j++) {
                        int v = gen.nextInt(1, 7);
                        System.out.println(names[p] + " rolled a " + v);
                        if (v > max) max = v;
                    }
                    pts[p] += max;
                    System.out.println("  Set aside the " + max + " (total so far " + pts[p] + ")");
                }
                System.out.println(names[p] + " finished with " + pts[p]);
            }
            if (pts[0] > pts[1]) { won[0]++; System.out.println("You won the round"); }
            else if (pts[1] > pts[0]) { won[1]++; System.out.println("The computer won the round"); }
            else System.out.println("Same score, no one won");
        }
        if (won[0] > won[1]) System.out.println("Congradulations, you won the game!");
        else if (won[0] < won[1]) System.out.println("Sorry, the computer won the game.");
        else System.out.println("The game was a draw.");
        System.out.println("Your rounds: " + won[0]);
        System.out.println("Computer rounds: " + won[1]);
    }
}
