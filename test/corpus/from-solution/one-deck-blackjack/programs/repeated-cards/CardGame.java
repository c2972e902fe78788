import java.util.Scanner;

public class CardGame {
    static String[] names = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    static String[] suits = {"Hearts", "Clubs", "Spades", "Diamonds"};
    static int[] total = new int[2];
    static int[] aces = new int[2];

    // who is 0 for the player and 1 for the dealer
    static String deal(int who) {
        int r = (int) (Math.random() * 13);
        int s = (int) (Math.random() * 4);
        if (r == 0) {
            total[who] += 11;
            aces[who]++;
        } else {
            total[who] += Math.min(10, r + 1);
        }
        while (total[who] > 21 && aces[who] > 0) {
            total[who] -= 10;
            aces[who]--;
        }
        return names[r] + " of " + suits[s];
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int w = 0, l = 0, t = 0;
        do {
            total = new int[2];
            aces = new int[2];
            System.out.println("You get the " + deal(0) + " and the " + deal(0));
            System.out.println("Your total is " + total[0]);
            System.out.println("The dealer is showing the " + deal(1));
            String hole = deal(1);
            while (total[0] < 21) {
                System.out.print("Would you like to hit or stand (h/s)? ");
                if (kb.next().equals("s")) break;
                System.out.println("You drew the " + deal(0));
                System.out.println("Your total is " + total[0]);
            }
            if (total[0] > 21) {
                System.out.println("You busted. DEALER WINS");
                l++;
            } else {
                System.out.println("The hidden card was the " + hole);
                while (total[1] < 17) System.out.println("Dealer draws the " + deal(1));
                System.out.println("Dealer total is " + total[1]);
                if (total[1] > 21 || total[0] > total[1]) { System.out.println("YOU WIN"); w++; }
                else if (total[0] < total[1]) { System.out.println("DEALER WINS"); l++; }
                else { System.out.println("TIE"); t++; }
            }
            System.out.print("Again (y/n)? ");
        } while (kb.next().equals("y"));
        System.out.println(w + " wins, " + l + " losses, " + t + " ties");
    }
}
