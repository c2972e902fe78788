import java.util.Scanner;

public class Hw7 {
    static int[] dice = new int[5];

    static int roll() {
        return (int) (Math.random() * 6 + 1);
    }

    static int sets(int size) {
        int found = 0;
        for (int face = 1; face <= 6; face++) {
            int c = 0;
            for (int d : dice) if (d == face) c++;
            if (c == size) found++;
        }
        return found;
    }

    static String line() {
        return dice[0] + " " + dice[1] + " " + dice[2] + " " + dice[3] + " " + dice[4];
    }

    static String hand() {
        int total = dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
        if (sets(5) == 1) return "Five of a kind";
        if (sets(4) == 1) return "Four of a kind";
        if (sets(3) == 1) return "Three of a kind";
        if (sets(3) == 1 && sets(2) == 1) return "Full house";
        if (sets(2) == 2) return "Two pair";
        if (sets(2) == 1) return "One pair";
        if (total == 15 || total == 20) return "Straight";
        return "Nothing";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 5; i++) dice[i] = roll();
        System.out.println("Starting dice: " + line());
        System.out.println("What should I reroll?");
        String reply = in.nextLine().trim();
        while (!reply.equals("0") && !reply.matches("[1-5](\\s+[1-5])*")) {
            System.out.println("Invalid input. What should I reroll?");
            reply = in.nextLine().trim();
        }
        for (int i = 0; i < 5; i++) if (reply.contains("" + (i + 1))) dice[i] = roll();
        System.out.println("Ending dice: " + line());
        System.out.println("Hand = " + hand());
    }
}
