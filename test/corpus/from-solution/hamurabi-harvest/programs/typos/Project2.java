import java.util.Scanner;
public class Project2 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int ppl = 20, bush = 600, yr = 1, eat, plant;
        while (yr <= 4 && ppl > 0) {
            System.out.println("Its year " + yr + ". You have " + ppl + " peple and " + bush + " bushles");
            do {
                System.out.println("How many to feed them?"); eat = s.nextInt();
                if (eat > bush) System.out.println("You dont have enuogh");
            } while (eat > bush);
            bush = bush - eat;
            do {
                System.out.println("How many to plant?"); plant = s.nextInt();
                if (plant > bush) System.out.println("You dont have enuogh");
            } while (plant > bush);
            bush = bush - plant;
            int y = (int) (Math.random() * 5) + 1;
            System.out.println("The yeild was " + y + " and you harvested " + plant * y);
            bush = bush + plant * y;
            if ((int) (Math.random() * 4) == 0) { System.out.println("Oh no rats ate " + bush / 10); bush = bush - bush / 10; }
            if (eat / 10 < ppl) { System.out.println((ppl - eat / 10) + " starved to death"); ppl = eat / 10; }
            else { int n = (int) (Math.random() * 3) + 1; System.out.println(n + " new peple moved in"); ppl += n; }
            yr++;
        }
        if (ppl == 0) System.out.println("Theres no one left");
        System.out.println("You finished with " + bush + " bushles and " + ppl + " peple");
    }
}
