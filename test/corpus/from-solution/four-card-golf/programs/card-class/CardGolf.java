import java.util.*;
class Card {
    int rank; String suit;
    Card(int r, String s) { rank = r; suit = s; }
    int value() { if (rank == 13) return 0; if (rank > 10) return 10; return rank; }
    public String toString() {
        return (rank == 1 ? "Ace" : rank == 11 ? "Jack" : rank == 12 ? "Queen" : rank == 13 ? "King" : "" + rank) + " of " + suit;
    }
}
public class CardGolf {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String[] suits = {"Spades", "Hearts", "Diamonds", "Clubs"};
        Card[] d = new Card[52];
        for (int i = 0; i < 52; i++) d[i] = new Card(i % 13 + 1, suits[i / 13]);
        System.out.println("Shuffeling the deck...");
        for (int i = 51; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            Card t = d[i]; d[i] = d[j]; d[j] = t;
        }
        Card[] hand = {d[0], d[1], d[2], d[3]};
        for (int top = 4; top < 7; top++) {
            System.out.println("Your hand is " + Arrays.toString(hand));
            System.out.println("Card drawn: " + d[top]);
            System.out.println("Enter the postion to replace or 0 to keep your hand");
            int x = scan.nextInt();
            while (x > 4 || x < 0) {
                System.out.println("Thats not a postion, enter it again");
                x = scan.nextInt();
            }
            if (x != 0) hand[x - 1] = d[top];
        }
        int sum = 0;
        for (int i = 0; i < 4; i++) sum += hand[i].value();
        System.out.println("Your hand is " + Arrays.toString(hand));
        System.out.println("Your score is " + sum);
        if (sum < 20) System.out.println("You are under par!");
        else System.out.println("You are not under par");
    }
}
