import java.util.Scanner;
// not done yet need to do the arrows
public class Vampire {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to the vampire game");
        int x = myRand(0, 9);
        int y = myRand(0, 9);
        System.out.print("would you like to cheat (1 yes 0 no) ");
        int ch = sc.nextInt();
        if (ch == 1) System.out.println("victim at " + x + " " + y);
        int blood = 10; //make random
        System.out.println("you start with " + blood + " blood points");
        double d = 1;
        while (d != 0) {
            System.out.print("enter x and y ");
            int x2 = sc.nextInt();
            int y2 = sc.nextInt();
            d = Math.sqrt(Math.pow(x - x2, 2) + Math.pow(y - y2, 2));
            System.out.println("you are " + d + " units from your victim");
            //int arrow = myRand(0,2);
            //if (arrow = 1)
            System.out.println("you have " + blood + " blood points");
        }
        System.out.println("you bit your victim");
    }
    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low + 1) + low);
    }
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return 0;
    }
}
