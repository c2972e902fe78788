import java.util.*;

public class AceyDeucy {
    static List<String> ranks = Arrays.asList("2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace");

    static int val(String card) {
        return ranks.indexOf(card.split(" ")[0]);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Stack<String> deck = new Stack<>();
        for (String suit : new String[]{"Hearts","Clubs","Spades","Diamonds"})
            for (String r : ranks)
                deck.push(r + " of " + suit);
        Collections.shuffle(deck);
        int chips = 100;
        int n = 1;
        while (true) {
            String one = deck.pop();
            String two = deck.pop();
            System.out.println("Your cards: " + one + ", " + two);
            System.out.print("Enter bet: ");
            int bet = s.nextInt();
            while (bet < 0 || bet > chips) {
                System.out.println("Not a valid bet");
                System.out.print("Enter bet: ");
                bet = s.nextInt();
            }
            if (bet != 0) {
                String three = deck.pop();
                System.out.println("Third card: " + three);
                if (val(three) > val(one) && val(three) < val(two)) {
                    System.out.println("You win");
                    chips += bet;
                } else {
                    System.out.println("You lose");
                    chips -= bet;
                }
            }
            System.out.println("You now have " + chips + " chips");
            if (n == 6 || chips == 0) break;
            n++;
            System.out.print("Play again? (y/n) ");
            if (s.next().equals("n")) break;
        }
        System.out.println("Final total: " + chips);
    }
}
