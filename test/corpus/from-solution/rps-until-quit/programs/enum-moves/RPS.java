import java.util.*;
public class RPS {
    enum Move { ROCK, PAPER, SCISSORS }
    static boolean beats(Move a, Move b) {
        return a == Move.ROCK && b == Move.SCISSORS || a == Move.PAPER && b == Move.ROCK || a == Move.SCISSORS && b == Move.PAPER;
    }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rnd = new Random();
        int win = 0, lose = 0, tie = 0, round = 1;
        System.out.println("Welcome to Rock Paper Scissors!!");
        while (true) {
            System.out.print("Round " + round + " - choose R, P, S (Q quits): ");
            String s = input.nextLine().toUpperCase();
            Move m;
            if (s.equals("Q")) break;
            else if (s.equals("R")) m = Move.ROCK;
            else if (s.equals("P")) m = Move.PAPER;
            else if (s.equals("S")) m = Move.SCISSORS;
            else { System.out.println("Invalid choice!"); continue; }
            Move c = Move.values()[rnd.nextInt(3)];
            System.out.println("You: " + m + "   Computer: " + c);
            if (beats(m, c)) { win++; System.out.println("You won this round"); }
            else if (beats(c, m)) { lose++; System.out.println("You lost this round"); }
            else { tie++; System.out.println("Tied"); }
            round++;
        }
        System.out.println("Rounds played: " + (round - 1));
        System.out.println("Won: " + win + " | Lost: " + lose + " | Tied: " + tie);
    }
}
