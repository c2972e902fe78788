import java.util.Scanner;

public class Project4 {
    // Model-written sample
    // Vampire hunt. Each turn is put together in a String and printed at the end.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int victimX, victimY, bp;
        int x = -1, y = -1;

        victimX = myRand(0,9);
        victimY = myRand(0,9);
        bp = myRand(5,10);

        System.out.print("This is the vampire hunt game. Cheat (1) or no cheat (0)? ");
        int c = in.nextInt();
        String opening = "Game started with " + bp + " blood points.";
        if (c == 1) opening += " Victim position is " + victimX + " " + victimY + ".";
        System.out.println(opening);

        while (bp > 0 && !(x == victimX && y == victimY)) {
            System.out.print("Input two numbers for x and y: ");
            x = in.nextInt();
            y = in.nextInt();

            String report = String.format("Distance is %.2f.", findDistance(x,y,victimX,victimY));
            if (x != victimX || y != victimY) {
                int arrow = myRand(0,2);
                bp = bp - arrow;
                if (arrow == 0) report += " Arrow is missed.";
                if (arrow == 1) report += " Arrow grazed you.";
                if (arrow == 2) report += " Arrow hit you.";
                report += " Your blood point is " + bp + ".";
            }
            System.out.println(report);
        }

        System.out.println(bp > 0 ? "You bite the victim successfully. Game is over, you win."
                                  : "You are killed by hunters. Game is over, you lose.");
    }

    /*
     * int myRand(int low, int high)
     * input: two integers
     * output: one random integer from low to high
     */
    public static int myRand(int low, int high) {
        java.util.Random gen = new java.util.Random();
        int count = high - low + 1;
        return low + gen.nextInt(count);
    }

    /*
     * double findDistance(int x1, int y1, int x2, int y2)
     * input: two points
     * output: the distance of the two points
     */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        double result;
        result = Math.pow(x1-x2, 2);
        result = result + Math.pow(y1-y2, 2);
        result = Math.sqrt(result);
        return result;
    }
}
