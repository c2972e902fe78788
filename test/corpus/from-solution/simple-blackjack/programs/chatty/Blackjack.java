import java.util.*;
public class Blackjack {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        int wins = 0, losses = 0, ties = 0;
        System.out.println("Welcome to my blackjack program! Get close to 21 without going over.");
        do {
            int p1 = 2 + r.nextInt(10), p2 = 2 + r.nextInt(10), d1 = 2 + r.nextInt(10), d2 = 2 + r.nextInt(10);
            int p = p1 + p2, d = d1 + d2;
            System.out.println("You get a " + p1 + " and a " + p2 + ".\nYour total is " + p + ".\n");
            System.out.println("The dealer has a " + d1 + " showing, and a hidden card.\nHis total is hidden, too.\n");
            while (p <= 21) {
                System.out.print("Would you like to \"hit\" or \"stay\"? ");
                if (kb.next().equals("stay")) break;
                int c = 2 + r.nextInt(10);
                p += c;
                System.out.println("You drew a " + c + ".\nYour total is " + p + ".\n");
            }
            if (p > 21) { System.out.println("You busted! DEALER WINS!"); losses++; }
            else {
                System.out.println("Okay, dealer's turn.\nHis hidden card was a " + d2 + ".\nHis total was " + d + ".\n");
                while (d <= 16) {
                    int c = 2 + r.nextInt(10);
                    d += c;
                    System.out.println("Dealer chooses to hit.\nHe draws a " + c + ".\nHis total is " + d + ".\n");
                }
                System.out.println(d > 21 ? "Dealer busts." : "Dealer stays.");
                System.out.println("Dealer total is " + d + ".\nYour total is " + p + ".");
                if (d > 21 || p > d) { System.out.println("YOU WIN!"); wins++; }
                else if (p == d) { System.out.println("TIE!"); ties++; }
                else { System.out.println("DEALER WINS!"); losses++; }
            }
            System.out.print("Care for another hand? ");
        } while (kb.next().equals("y"));
        System.out.println("You won " + wins + " hands, the dealer won " + losses + " and there were " + ties + " ties.");
    }
}
