import java.util.Scanner;

public class NimGame {
    static int pile = (int) (Math.random() * 7) + 12;
    static Scanner sc = new Scanner(System.in);

    static void show() {
        System.out.println("The pile has " + pile + " left.");
    }

    static void human() {
        System.out.println("How many sticks do you want?");
        int t = Integer.parseInt(sc.nextLine().trim());
        if (t < 1 || t > 3 || t > pile) {
            System.out.println("That move is invalid!");
            human();
            return;
        }
        pile -= t;
        System.out.println("You took " + t + ".");
    }

    static void computer() {
        System.out.println("Computer is thinking...");
        int c = (int) (Math.random() * Math.min(pile, 3)) + 1;
        pile -= c;
        System.out.println("Computer took " + c + ".");
    }

    public static void main(String[] args) {
        System.out.println("Let's play Nim. Good luck!");
        int turns = 0;
        while (pile > 0) {
            show();
            if (turns % 2 == 0) human();
            else computer();
            turns++;
        }
        if (turns % 2 == 1) System.out.println("Computer wins! Better luck next time.");
        else System.out.println("You win! Congratulations.");
    }
}
