import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        String[] lane = {"", "", "", ""};
        int bet;
        while (true) {
            System.out.print("Who do you think will win? (1-4) ");
            bet = Integer.parseInt(input.nextLine().trim());
            if (bet > 0 && bet < 5) break;
            System.out.println("That horse isnt racing today.");
        }
        System.out.println("Ready... Set... GO!");
        int best = 0;
        for (int r = 1; lane[best].length() < 15; r++) {
            System.out.println("[Round " + r + "]");
            for (int i = 0; i < 4; i++) {
                lane[i] += "#".repeat(rand.nextInt(3) + 1);
                System.out.println((i + 1) + ") " + lane[i] + " " + lane[i].length() + " steps");
            }
            for (int i = 3; i >= 0; i--) if (lane[i].length() >= lane[best].length()) best = i;
            System.out.println();
        }
        System.out.println(bet - 1 == best ? "Your bet payed off!" : "Your bet did not pay off.");
        System.out.println("Horse number " + (best + 1) + " took first place.");
    }
}
