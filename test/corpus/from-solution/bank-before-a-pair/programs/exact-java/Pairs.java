import java.util.*;
public class Pairs {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> ranks = Arrays.asList("Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King");
        ArrayList<String> deck = new ArrayList<>();
        for (String s : new String[]{"Clubs","Diamonds","Hearts","Spades"}) for (String r : ranks) deck.add(r+" of "+s);
        Collections.shuffle(deck);
        int total = 0;
        for (int i = 1; i <= 3; i++) {
            System.out.println("Round " + i);
            HashSet<Integer> had = new HashSet<>();
            int pot = 0;
            while (true) {
                String c = deck.remove(0);
                System.out.println("Card: " + c);
                int r = ranks.indexOf(c.split(" ")[0]) + 1;
                if (!had.add(r)) { System.out.println("A pair! The pot is lost."); break; }
                pot += r > 10 ? 10 : r;
                System.out.println("Pot: " + pot);
                System.out.print("Draw or bank (d/b)? ");
                if (in.next().equalsIgnoreCase("b")) { total += pot; break; }
            }
            System.out.println("Total: " + total);
        }
        System.out.println(total >= 40 ? "You win!" : "You lose.");
    }
}
