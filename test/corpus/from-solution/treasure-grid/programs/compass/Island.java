import java.util.*;
public class Island {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Random g = new Random();
        int[] t = {g.nextInt(1, 6), g.nextInt(1, 6)};
        int count = 0; String dir;
        do {
            System.out.println("Enter row then column");
            int r = k.nextInt(), c = k.nextInt();
            count++; dir = "";
            if (c < t[1]) dir = "East";
            if (c > t[1]) dir = "West";
            if (r < t[0]) dir = "South";
            if (r > t[0]) dir = "North";
            if (!dir.isEmpty()) System.out.println("Only sand at (" + r + "," + c + "). Compass: " + dir);
        } while (!dir.isEmpty());
        System.out.println("A chest at " + Arrays.toString(t) + "! Total digs = " + count);
    }
}
