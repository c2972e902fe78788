import java.util.Scanner;
public class Project2 {
    static Scanner kb = new Scanner(System.in);
    static String name(int n) { return n == 1 ? "ROCK" : n == 2 ? "PAPER" : "SCISSORS"; }
    static int read() {
        System.out.println("Type 1 for rock, 2 for paper, 3 for scissors.");
        int n = kb.nextInt();
        if (n >= 1 && n <= 3) return n;
        System.out.println("Bad input.");
        return read();
    }
    public static void main(String[] args) {
        int human = 0, comp = 0;
        System.out.println("First to 2 wins. Good luck!");
        while (Math.max(human, comp) < 2) {
            int h = read(), c = 1 + (int) (Math.random() * 3);
            System.out.println("Rock... paper... scissors... shoot!");
            System.out.println("You threw " + name(h) + " and the computer threw " + name(c) + ".");
            if (h == c) System.out.println("Nobody gets a point.");
            else if ((h + 3 - c) % 3 == 1) { human++; System.out.println("Point for you."); }
            else { comp++; System.out.println("Point for the computer."); }
            System.out.println("Your points: " + human + "\nComputer points: " + comp + "\n");
        }
        if (human == 2) System.out.println("Congratulations, you are the winner!");
        else System.out.println("Sorry, the computer is the winner.");
    }
}
