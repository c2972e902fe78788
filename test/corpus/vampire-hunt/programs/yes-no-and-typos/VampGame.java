import java.util.Scanner;
public class VampGame {
    public static void main(String[] args) {
        int vicx = myRand(0,9); int vicy = myRand(0,9);
        System.out.println("welcome to the vampier hunt game");
        System.out.println("would you like to cheat? (y/n)");
        String ans = new Scanner(System.in).next().toLowerCase();
        if (ans.startsWith("y") || ans.equals("1"))
            System.out.println("cheater!! the victum is at x = " + vicx + " and y = " + vicy);
        int b = myRand(5,10);
        System.out.println("you start of with " + b + " blood pionts");
        while (b > 0) {
            System.out.println("enter your x and y cordinates 0-9");
            Scanner in = new Scanner(System.in);
            int x = in.nextInt(); int y = in.nextInt();
            if (x == vicx && y == vicy) {
                System.out.println("you got em!! you bit the victum and there a vampier now");
                break;
            }
            System.out.println("you missed, your " + (float) findDistance(x,y,vicx,vicy) + " units from the victum");
            int arow = myRand(0,2);
            if (arow == 0) {
                System.out.println("you dodged a arow, you still have " + b + " blood pionts");
            } else if (arow == 1) {
                b = b - 1;
                System.out.println("you got grased by a arow, you now have " + b + " blood pionts");
            } else {
                b = b - 2;
                System.out.println("you got hit by a arow, you now have " + b + " blood pionts");
            }
        }
        if (b <= 0) System.out.println("you died, better luck next time");
    }

    public static int myRand(int low, int high) {
        int n = (int)(Math.random() * (high - low + 1)); // 0 up to the range
        return n + low;
    }

    public static double findDistance(int x1, int y1, int x2, int y2) {
        double c = Math.pow(x1-x2,2) + Math.pow(y1-y2,2); // c squared
        return Math.sqrt(c);
    }
}
