import java.util.*;

public class Craps {
    enum Status { CONTINUE, WON, LOST }
    static Random random = new Random();

    static int rollDice() {
        int die1 = 1 + random.nextInt(6);
        int die2 = 1 + random.nextInt(6);
        System.out.printf("Player rolled %d and %d for a total of %d%n", die1, die2, die1 + die2);
        return die1 + die2;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            Status status = Status.CONTINUE;
            int point = rollDice();
            switch (point) {
                case 7: case 11: status = Status.WON; break;
                case 2: case 3: case 12: status = Status.LOST; break;
                default: System.out.println("Point is " + point);
            }
            while (status == Status.CONTINUE) {
                int sum = rollDice();
                if (sum == point) status = Status.WON;
                else if (sum == 7) status = Status.LOST;
            }
            System.out.println(status == Status.WON ? "Player wins" : "Player loses");
            System.out.print("Would you like to play again? ");
        } while (in.next().equalsIgnoreCase("y"));
    }
}
