import java.util.*;
class Card {
    int rank = (int) (Math.random() * 10) + 1;
    double value() { return rank > 7 ? 0.5 : rank; }
    public String toString() {
        switch (rank) {
            case 8: return "Jack";
            case 9: return "Knight";
            case 10: return "King";
            default: return "" + rank;
        }
    }
}
public class SevenHalf {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int won = 0, hands = 0;
        do {
            hands++;
            System.out.println("=== Hand " + hands + " ===");
            double you = 0, house = 0;
            boolean more = true;
            while (more) {
                Card c = new Card();
                you += c.value();
                System.out.println("New card: " + c);
                System.out.println("You are at " + you);
                if (you > 7.5) more = false;
                else {
                    System.out.println("Do you want another card? (y/n)");
                    more = sc.next().equals("y");
                }
            }
            if (you > 7.5) System.out.println("You went over. The house wins.");
            else {
                System.out.println("Now it is the dealer's turn.");
                while (house < 5.5) {
                    Card c = new Card();
                    house += c.value();
                    System.out.println("Dealer flips " + c + " and is at " + house);
                }
                if (house > 7.5) { System.out.println("The dealer went over. You win!"); won++; }
                else if (you > house) { System.out.println("You are closer. You win!"); won++; }
                else System.out.println("The house wins.");
            }
            System.out.println("Do you want to play another hand? (y/n)");
        } while (sc.next().equals("y"));
        System.out.println("You won " + won + " hands and lost " + (hands - won) + " hands.");
    }
}
