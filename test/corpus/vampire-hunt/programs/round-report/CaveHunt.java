import java.io.*;
import java.util.StringTokenizer;

public class CaveHunt {
    static boolean[][] tried = new boolean[10][10];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("=========================");
        System.out.println("      VAMPIRE  HUNT");
        System.out.println("=========================");
        System.out.println("Rules: a graze costs 1 blood point, a hit costs 2.");
        System.out.println("Bite the victim to win. If you get to 0 you lose.");
        System.out.print("Press ENTER to begin...");
        br.readLine();
        int[] victim = { myRand(0, 9), myRand(0, 9) };
        System.out.print("Show the victim's location (cheat)? 1-Yes 0-No : ");
        if (Integer.parseInt(br.readLine().trim()) == 1) {
            System.out.println("Victim location");
            System.out.println("   X: " + victim[0]);
            System.out.println("   Y: " + victim[1]);
        }
        int blood = myRand(5, 10);
        int round = 0;
        while (blood > 0) {
            round++;
            System.out.println("\n----- Round " + round + " -----");
            drawCave();
            System.out.println("Blood points : " + blood);
            System.out.print("Your guess (x y) : ");
            StringTokenizer st = new StringTokenizer(br.readLine(), " ,");
            int x = Integer.parseInt(st.nextToken());
            if (!st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
            int y = Integer.parseInt(st.nextToken());
            tried[x][y] = true;
            double d = findDistance(x, y, victim[0], victim[1]);
            System.out.println("Distance     : " + String.format("%.3f", d));
            if (d < 0.5) {
                System.out.println("*** You sink your fangs into the victim. VICTORY! ***");
                return;
            }
            int arrow = myRand(0, 2);
            System.out.println("Arrow        : " + (arrow == 0 ? "MISS" : arrow == 1 ? "GRAZE" : "HIT"));
            blood -= arrow;
        }
        System.out.println("*** You crumble into dust after " + round + " rounds. DEFEAT! ***");
    }

    /* void drawCave()
     * prints the cave with an x on the squares already tried */
    static void drawCave() {
        System.out.println("  0 1 2 3 4 5 6 7 8 9");
        for (int y = 9; y >= 0; y--) {
            String row = "" + y;
            for (int x = 0; x < 10; x++) row += tried[x][y] ? " x" : " .";
            System.out.println(row);
        }
    }

    /* int myRand(int low, int high)
     * random integer in the range low..high */
    static int myRand(int low, int high) {
        return java.util.concurrent.ThreadLocalRandom.current().nextInt(low, high + 1);
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
     * straight line distance between two points */
    static double findDistance(int x1, int y1, int x2, int y2) {
        int a = Math.abs(x1 - x2), b = Math.abs(y1 - y2);
        return Math.sqrt(a * a + b * b);
    }
}
