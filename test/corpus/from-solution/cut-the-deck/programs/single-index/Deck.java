import java.util.Random;

public class Deck {
    public static void main(String[] args) {
        String[] rank = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
        String[] suit = {"Spades","Clubs","Hearts","Diamonds"};
        int n = new Random().nextInt(rank.length);
        System.out.println("Card: " + rank[n % 13] + " of " + suit[n % 4]);
        if (n % 4 >= 2)
            System.out.println("Color: red");
        else
            System.out.println("Color: black");
    }
}
