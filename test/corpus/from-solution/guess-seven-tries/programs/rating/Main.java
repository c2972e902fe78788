import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int answer = new Random().nextInt(50) + 1;
        int tries = 0, g;
        do {
            tries++;
            System.out.print("Attempt " + tries + "/7: ");
            g = sc.nextInt();
            if (g > answer) System.out.println("Too big, go lower");
            if (g < answer) System.out.println("Too small, go higher");
        } while (g != answer && tries < 7);
        if (g == answer) {
            System.out.println("Thats it! Took you " + tries);
            System.out.println(tries <= 3 ? "Are you psychic?" : "Not bad.");
        } else System.out.println("Game over. Answer: " + answer);
    }
}
