import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Roshambo {
    enum Hand { ROCK, SCISSORS, PAPER }

    static Hand parse(String s) {
        switch (s.trim().toUpperCase()) {
            case "R": case "ROCK": return Hand.ROCK;
            case "P": case "PAPER": return Hand.PAPER;
            case "S": case "SCISSORS": return Hand.SCISSORS;
            default: return null;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int needed;
        do {
            System.out.print("Play to: ");
            needed = Integer.parseInt(in.nextLine().trim());
            if (needed > 5 || needed < 1) System.out.println("Error: enter 1 to 5");
        } while (needed > 5 || needed < 1);
        int human = 0, cpu = 0, draws = 0;
        while (Math.max(human, cpu) < needed) {
            System.out.print("(r/p/s) > ");
            Hand h = parse(in.nextLine());
            if (h == null) {
                System.out.println("Error: unknown move");
            } else {
                Hand c = Hand.values()[ThreadLocalRandom.current().nextInt(0, 3)];
                System.out.println("CPU throws " + c);
                if (h == c) {
                    draws++;
                    System.out.println("Draw.");
                } else if ((h.ordinal() + 1) % 3 == c.ordinal()) {
                    human++;
                    System.out.println(h + " beats " + c + ". You win.");
                } else {
                    cpu++;
                    System.out.println(c + " beats " + h + ". CPU wins.");
                }
                System.out.println("CPU " + cpu + " - You " + human);
            }
        }
        System.out.println("Match winner: " + (cpu == needed ? "CPU" : "You"));
        System.out.println("Rounds: " + (human + cpu + draws));
        System.out.println("Draws: " + draws);
    }
}
