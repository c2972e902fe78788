import java.util.Scanner;

public class Payout {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String[] deck = new String[52];
        for (int i = 0; i < 52; i++)
            deck[i] = "" + "23456789TJQKA".charAt(i % 13) + "cdhs".charAt(i / 13);
        int chips = 20, rounds = 0;
        while (true) {
            for (int i = 0; i < 52; i++) {
                int j = i + (int) (Math.random() * (52 - i));
                String t = deck[i]; deck[i] = deck[j]; deck[j] = t;
            }
            String a = deck[0], b = deck[1], c = deck[2];
            System.out.println("Cards: " + a + " " + b + " " + c);
            chips -= 2;
            rounds++;
            if (a.charAt(1) == b.charAt(1) && a.charAt(1) == c.charAt(1)) {
                System.out.println("Wow a flush");
                chips += 10;
            } else if (a.charAt(0) == b.charAt(0) || a.charAt(0) == c.charAt(0) || b.charAt(0) == c.charAt(0)) {
                System.out.println("Nice, a match");
                chips += 5;
            } else System.out.println("Sorry, nothing");
            System.out.println("You have " + chips + " chips.");
            if (chips < 2) break;
            System.out.print("Do you want to continue? ");
            if (!scan.nextLine().equalsIgnoreCase("y")) break;
        }
        System.out.println("You finished with " + chips + " chips in " + rounds + " hands.");
    }
}
