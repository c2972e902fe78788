import java.util.Scanner;
public class Vampire {
    /* int myRand(int low, int high)
       makes a random number from low to high */
    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high + 1));
    }
    /* double findDistance(int x1, int y1, int x2, int y2)
       finds the distance between two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.print("Cheat? 1 for yes 0 for no ");
        if (sc.nextInt() == 1) System.out.println("The victim is at " + vx + " " + vy);
        int points = myRand(0, 4) + 5;
        System.out.println("You have " + points + " blood points");
        while (points > 0) {
            System.out.print("Enter the x and y coordinates ");
            int x = sc.nextInt(), y = sc.nextInt();
            System.out.printf("The victim is %.2f away\n", findDistance(x, y, vx, vy));
            // still need to check if they won
            int arrow = myRand(0, 2);
            if (arrow == 1) {
                System.out.println("An arrow hit you");
                points -= 1;
            } else if (arrow == 2) {
                System.out.println("An arrow grazed you");
                points -= 2;
            }
            System.out.println("You have " + points + " blood points");
        }
        System.out.println("You are dead, game over");
    }
}
