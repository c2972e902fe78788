import java.util.*;
public class RandomWalk {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Random Walk\n");
        System.out.print("Enter bridge length: ");
        int len = in.nextInt();
        while (len % 2 == 0 || len < 3 || len > 9) {
            System.out.print("Length must be odd and from 3 to 9\nEnter bridge length: ");
            len = in.nextInt();
        }
        int p = len / 2 + 1, steps = 0;
        System.out.println("Starting at position " + p);
        do {
            if (rand.nextBoolean()) p--; else p++;
            steps++;
            System.out.println("Position: " + p);
        } while (p != 0 && p != len + 1);
        System.out.println("The walker left the bridge on the " + (p == 0 ? "left" : "right") + " side.");
        System.out.println("Steps taken: " + steps);
    }
}
