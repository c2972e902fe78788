import java.util.Scanner;

class Player {
    String name;
    int spot = 0;
    Player(String n) { name = n; }
    int roll() { return (int) (Math.random() * 6) + 1; }
}

public class Game {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Player one = new Player("Player 1"), two = new Player("Player 2");
        Player up = two, waiting = one;
        do {
            Player temp = up;
            up = waiting;
            waiting = temp;
            System.out.println(up.name + ", you're up! Roll 1 die or 2?");
            int c = kb.nextInt();
            while (c != 1 && c != 2) {
                System.out.println("Please type 1 or 2.");
                c = kb.nextInt();
            }
            int move = c == 1 ? up.roll() : up.roll() + up.roll();
            System.out.println(up.name + " throws " + move);
            if (up.spot + move > 15) {
                System.out.println("That would go off the board, so the turn is lost.");
            } else {
                System.out.println("Moving from " + up.spot + " to " + (up.spot + move));
                up.spot += move;
                if (up.spot == waiting.spot) {
                    waiting.spot = 0;
                    System.out.println(up.name + " knocks " + waiting.name + " back to start!");
                }
            }
            System.out.println("[" + one.name + ": " + one.spot + "] [" + two.name + ": " + two.spot + "]\n");
        } while (up.spot < 15);
        System.out.println("Congratulations " + up.name + ", you made it home first.");
    }
}
