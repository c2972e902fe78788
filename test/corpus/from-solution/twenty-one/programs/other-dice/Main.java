import java.util.Scanner;

public class Main {
    static String[] faces = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    static int[] values = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};
    static boolean[] dealt;
    // index 0 is the player, index 1 is the dealer
    static String[] shown;
    static int[] low;
    static boolean[] ace;

    // picking any card that is still in the deck is as good as shuffling
    static String deal(int who) {
        int c;
        do {
            c = (int) (Math.random() * 52);
        } while (dealt[c]);
        dealt[c] = true;
        int rank = c / 4;
        shown[who] += faces[rank] + " ";
        low[who] += values[rank];
        if (rank == 0) ace[who] = true;
        return faces[rank];
    }

    static int best(int who) {
        return ace[who] && low[who] + 10 <= 21 ? low[who] + 10 : low[who];
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int wins = 0, losses = 0, ties = 0;
        System.out.println("Welcome to Twenty-One!");
        do {
            dealt = new boolean[52];
            shown = new String[] {"", ""};
            low = new int[2];
            ace = new boolean[2];
            deal(0);
            deal(0);
            String up = deal(1);
            deal(1);
            System.out.println("Dealer shows: " + up);
            char key = 'h';
            while (key == 'h') {
                System.out.printf("Your hand: %s(total %d)%n", shown[0], best(0));
                if (best(0) >= 21) break;
                while (true) {
                    System.out.print("Hit or stand (h/s)? ");
                    String word = input.next();
                    key = word.charAt(0);
                    if (word.equals("h") || word.equals("s")) break;
                    System.out.println("Please type h or s.");
                }
                if (key == 'h') deal(0);
            }
            if (best(0) > 21) {
                losses++;
                System.out.println("You bust. Dealer wins.");
            } else {
                while (best(1) < 17) deal(1);
                System.out.printf("Dealer's hand: %s(total %d)%n", shown[1], best(1));
                if (best(1) > 21 || best(0) > best(1)) {
                    wins++;
                    System.out.println(best(1) > 21 ? "Dealer busts. You win!" : "You win!");
                } else if (best(0) == best(1)) {
                    ties++;
                    System.out.println("It's a tie.");
                } else {
                    losses++;
                    System.out.println("Dealer wins.");
                }
            }
            System.out.print("Play again (y/n)? ");
        } while (input.next().equals("y"));
        System.out.printf("Wins: %d, losses: %d, ties: %d%n", wins, losses, ties);
    }
}
