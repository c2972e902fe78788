import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.println("THE VAMPIRE'S DIARY");
        if (ask("Cheat? 1 for yes, 0 for no: ", 1) == 1) System.out.println("Your victim hides in column " + vx + ", row " + vy + ".");
        int blood = myRand(5, 10);
        System.out.println("Starting blood: " + blood);
        String[] names = {"miss", "graze", "hit"};
        String diary = "";
        int turn = 0;
        while (true) {
            int x = ask("x-coordinate (0-9): ", 9);
            int y = ask("y-coordinate (0-9): ", 9);
            turn++;
            if (x == vx && y == vy) {
                System.out.println("Dear diary, I bit my victim after " + turn + " tries. I win!");
                break;
            }
            int arrow = myRand(0, 2);
            blood -= arrow;
            diary += String.format("%3d %3d %3d %9.3f %7s %6d%n", turn, x, y, findDistance(x, y, vx, vy), names[arrow], blood);
            System.out.println("try   x   y  distance   arrow  blood");
            System.out.print(diary);
            if (blood <= 0) {
                System.out.println("Dear diary, too many arrows. I lose.");
                break;
            }
        }
    }

    /* int myRand(int low, int high)
    returns a random integer from low to high, inclusive */
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between the two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

    /* int ask(String prompt, int max)
    keeps asking until the user types a number from 0 to max */
    static int ask(String prompt, int max) {
        while (true) {
            System.out.print(prompt);
            String word = in.next();
            if (word.matches("[0-9]") && Integer.parseInt(word) <= max) return Integer.parseInt(word);
            System.out.println("Please type a number from 0 to " + max + ".");
        }
    }
}
