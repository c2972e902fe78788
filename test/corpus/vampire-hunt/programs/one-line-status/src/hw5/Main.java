package hw5;
import java.util.Scanner;
public class Main {
    // myRand - picks a random int between the two numbers
    public static int myRand(int low, int high) {
        int n = (int)Math.floor(Math.random() * (high + 1 - low));
        return n + low;
    }
    // findDistance - distance formula for two points
    public static double findDistance(int x1, int y1, int x2, int y2) {
        double dist = Math.sqrt((x2-x1)*(x2-x1) + (y2-y1)*(y2-y1));
        return dist;
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int px = myRand(0,9);
        int py = myRand(0,9);
        System.out.println("*** HALLOWEEN VAMPIRE HUNT ***");
        System.out.println("The cave is 10 by 10. Bite your victim to win, if your blood gets to 0 you die.");
        System.out.print("Cheat mode (1 for yes, 0 for no)? ");
        String ans = s.nextLine().trim();
        int hp = myRand(5,10);
        System.out.println("Starting blood = " + hp);
        if (ans.equals("1")) System.out.println("psst (" + px + "," + py + ")");
        int gx = -1, gy = -1;
        while (hp > 0 && !(gx == px && gy == py)) {
            System.out.print("Where do you want to bite? (x y): ");
            gx = s.nextInt(); gy = s.nextInt();
            s.nextLine();
            double far = findDistance(px,py,gx,gy);
            if (far != 0) {
                int shot = myRand(0,2);
                if (shot == 2) { hp = hp - 2; System.out.print("Ouch! an arow hits you. "); }
                else if (shot == 1) { hp = hp - 1; System.out.print("An arow grazes you. "); }
                else System.out.print("An arow flys past and misses. ");
                System.out.println("You bit nothing but air.");
                System.out.printf("distance %.1f , blood left %d\n", far, hp);
            }
        }
        if (hp > 0) System.out.println("You got them! They are a vampire now. You win with " + hp + " blood left");
        else System.out.println("To many arrows, you loose. The victim was at (" + px + "," + py + ")");
    }
}
