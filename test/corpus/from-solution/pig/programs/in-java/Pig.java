import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random dice = new Random();
    static Scanner console = new Scanner(System.in);

    static class Player {
        String name;
        int score, turnPoints;

        Player(String name) {
            this.name = name;
        }

        boolean roll() {
            int n = dice.nextInt(6) + 1;
            System.out.println(name + " rolls: " + n);
            if (n == 1) {
                turnPoints = 0;
                System.out.println("Busted, turn points lost.");
                return false;
            }
            turnPoints += n;
            System.out.println("Turn total is " + turnPoints);
            return true;
        }

        void hold() {
            System.out.println(name + " holds, banking " + turnPoints);
            score += turnPoints;
            turnPoints = 0;
        }
    }

    static int menu() {
        System.out.print("1. Roll\n2. Hold\nEnter choice: ");
        int c = console.nextInt();
        if (c == 1 || c == 2) return c;
        System.out.println("Not a valid choice.");
        return menu();
    }

    public static void main(String[] args) {
        Player user = new Player("Player"), ai = new Player("Computer");
        Player now = user;
        System.out.println("Let's play Pig!");
        while (true) {
            System.out.println("\n" + now.name + "'s turn");
            boolean going = true;
            while (going) {
                boolean stop = now == user ? menu() == 2 : ai.turnPoints >= 20 || ai.score + ai.turnPoints >= 40;
                if (stop) {
                    now.hold();
                    going = false;
                } else {
                    going = now.roll();
                }
            }
            System.out.println("Scores: Player " + user.score + ", Computer " + ai.score);
            if (now.score >= 40) break;
            now = now == user ? ai : user;
        }
        System.out.println(now.name + " wins the game!");
    }
}
