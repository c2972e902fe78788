import java.util.*;

public class Game {
    public static void main(String[] args) {
        List<String> moves = Arrays.asList("ROCK", "PAPER", "SCISSORS");
        Scanner s = new Scanner(System.in);
        int[] tally = new int[3];
        System.out.println("How many games do you want to play?");
        int games = Integer.parseInt(s.nextLine().trim());
        while (games-- > 0) {
            int p;
            do {
                System.out.println("Rock, paper, or scissors?");
                p = moves.indexOf(s.nextLine().trim().toUpperCase());
            } while (p < 0);
            int c = (int) (Math.random() * 3);
            System.out.println("You played " + moves.get(p) + ", I played " + moves.get(c));
            int result = (p - c + 3) % 3;
            tally[result]++;
            if (result == 0) System.out.println("We tied.");
            else if (result == 1) System.out.println("You won this one.");
            else System.out.println("You lost this one.");
        }
        System.out.println("WINS: " + tally[1]);
        System.out.println("LOSSES: " + tally[2]);
        System.out.println("TIES: " + tally[0]);
        if (tally[1] > tally[2]) System.out.println("You are the champion!");
        else if (tally[1] < tally[2]) System.out.println("I am the champion!");
        else System.out.println("No champion today.");
    }
}
