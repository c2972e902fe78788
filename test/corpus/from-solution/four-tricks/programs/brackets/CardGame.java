import java.util.*;

public class CardGame {
    static String take(ArrayList<String> pile) { return pile.remove((int) (Math.random() * pile.size())); }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<String> deck = new ArrayList<>(), player = new ArrayList<>(), dealer = new ArrayList<>();
        for (int r = 2; r < 10; r++) for (String s : "C D H S".split(" ")) deck.add(r + s);
        while (player.size() < 4) { player.add(take(deck)); dealer.add(take(deck)); }
        int pw = 0, cw = 0;
        for (int round = 1; round <= 4; round++) {
            String d = take(dealer);
            System.out.println("ROUND " + round + " of 4");
            System.out.println("Computers card is [" + d + "]");
            for (String c : player) System.out.print((player.indexOf(c) + 1) + ":[" + c + "] ");
            System.out.println("\nWhat card do you want to play?");
            int n = scan.nextInt();
            while (n < 1 || n > player.size()) {
                System.out.println("Error! Choose a diffrent number.");
                n = scan.nextInt();
            }
            String p = player.remove(n - 1);
            System.out.println("Players card is [" + p + "]");
            if (p.compareTo(d) > 0) { pw++; System.out.println("Player wins the round"); }
            else { cw++; System.out.println("Computer wins the round"); }
        }
        System.out.println("Player tricks = " + pw + "\nComputer tricks = " + cw);
        System.out.println(pw == cw ? "Nobody wins, its a tie" : pw > cw ? "Player wins the game" : "Computer wins the game");
        System.out.println("Thanks for playing");
    }
}
