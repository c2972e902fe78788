import java.util.Scanner;

class Player {
    String name;
    int square = 0;
    Player(String n) { name = n; }

    void takeTurn() {
        int roll = (int) (Math.random() * 6 + 1);
        System.out.println(name + " rolls a " + roll);
        int next = square + roll;
        if (next > 30) {
            System.out.println("To high! You cant move.");
            next = square;
        } else if (next == 3 || next == 8 || next == 15) {
            System.out.println("Square " + next + " has a ladder, up you go");
            next += next == 3 ? 8 : 9;
        } else if (next == 13 || next == 22 || next == 27) {
            System.out.println("Square " + next + " has a snake, down you go");
            next = next == 13 ? 5 : next == 22 ? 10 : 18;
        }
        square = next;
        System.out.println(name + " ends on " + square);
    }
}

public class BoardGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Player[] players = {new Player("Player 1"), new Player("Player 2")};
        for (int round = 1; ; round++) {
            System.out.println("----- Round " + round + " -----");
            for (Player p : players) {
                System.out.print(p.name + " press enter to roll the dice");
                scan.nextLine();
                p.takeTurn();
                if (p.square == 30) {
                    System.out.println(p.name + " won the game in " + round + " rounds!");
                    return;
                }
            }
        }
    }
}
