import java.util.ArrayList;
import java.util.HashMap;
import java.util.Random;
import java.util.Scanner;

public class PlayGame {

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Random gen = new Random();
        HashMap<String, String> types = new HashMap<>();
        types.put("b", "Balrog");
        types.put("c", "Cyberdemon");
        types.put("e", "Elf");
        types.put("h", "Human");
        ArrayList<Creature> alive = new ArrayList<>();

        System.out.println("Fantasy game start");
        while (true) {
            System.out.print("Input name of player, input quit for finish : ");
            String name = reader.next();
            if ("quit".equalsIgnoreCase(name)) {
                break;
            }
            String key = "";
            while (!types.containsKey(key)) {
                System.out.print("Input species (b-Balrog c-Cyberdemon e-Elf h-Human) : ");
                key = reader.next().toLowerCase();
            }
            Creature one = new Creature();
            one.init(name, types.get(key), gen.nextInt(101) + 100, gen.nextInt(5) + 10);
            alive.add(one);
        }

        list(alive);
        int now = 0;
        while (alive.size() > 1) {
            Creature a = alive.get(now);
            Creature after = alive.get((now + 1) % alive.size());
            System.out.println("Now is turn of " + a.getName());
            System.out.print("Input action (a-attack p-pass q-quit) : ");
            String key = reader.next().toLowerCase();

            if (key.equals("p")) {
                System.out.println(a.getName() + " pass the turn to " + after.getName());
                now = alive.indexOf(after);
            }
            if (key.equals("q")) {
                System.out.println(a.getName() + " leave the game");
                alive.remove(a);
                now = alive.indexOf(after);
            }
            if (key.equals("a")) {
                Creature b = null;
                while (b == null || b == a) {
                    System.out.print("Input name of player you want attack : ");
                    b = get(alive, reader.next());
                }
                System.out.println(a.getName() + " attack " + b.getName());
                b.damage(a.getDamage());
                // show before removing so we can see the 0
                list(alive);
                if (b.isDead()) {
                    System.out.println(b.getName() + " is dead");
                    alive.remove(b);
                }
                now = (alive.indexOf(a) + 1) % alive.size();
            }
        }
        if (alive.size() == 1) {
            System.out.println("Game finish, winner is " + alive.get(0).getName());
        }
    }

    private static Creature get(ArrayList<Creature> alive, String name) {
        for (Creature c : alive) {
            if (c.isNamed(name)) {
                return c;
            }
        }
        return null;
    }

    private static void list(ArrayList<Creature> alive) {
        System.out.println("name\tspecies\thitPoints\tstrength");
        for (Creature c : alive) {
            System.out.println(c.getName() + "\t" + c.getSpecies() + "\t" + c.getHitPoints() + "\t" + c.getStrength());
        }
    }
}
