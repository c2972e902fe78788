import java.util.Random;
import java.util.Scanner;

public class Snakes {
    public static void main(String[] args) {
        int[] jump = new int[31];
        jump[3] = 11; jump[8] = 17; jump[15] = 24;
        jump[13] = 5; jump[22] = 10; jump[27] = 18;
        int[] pos = {0, 0};
        int p = 1;
        Scanner in = new Scanner(System.in);
        Random dice = new Random();
        do {
            p = 1 - p;
            System.out.println("\nIt is player " + (p + 1) + "'s turn. Hit enter.");
            in.nextLine();
            int d = dice.nextInt(6) + 1;
            System.out.println("The die shows " + d);
            if (pos[p] + d > 30) {
                System.out.println("You need an exact roll to finish!");
            } else {
                pos[p] += d;
                int to = jump[pos[p]];
                if (to != 0) {
                    if (to > pos[p]) System.out.println("Ladder! Up from " + pos[p] + " to " + to);
                    else System.out.println("Snake! Down from " + pos[p] + " to " + to);
                    pos[p] = to;
                }
            }
            System.out.println("Now on square " + pos[p]);
        } while (pos[p] != 30);
        System.out.println("Congratulations player " + (p + 1) + ", you won!");
    }
}
