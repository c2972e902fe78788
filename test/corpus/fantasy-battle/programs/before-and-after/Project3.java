import java.util.*;

class Creature {
    private String name, species;
    private int strength, hitPoints;

    Creature(String name, String species) {
        this.name = name;
        this.species = species;
        strength = (int) (Math.random() * 76) + 25;
        hitPoints = (int) (Math.random() * 100) + 1;
    }
    String getName() { return name; }
    int getStrength() { return strength; }
    String info() { return name + " is a " + species + ". Hit points: " + hitPoints + ". Strength: " + strength + "."; }
    void takeDamage(int n) {
        System.out.print(name + "'s strength went from " + strength);
        strength = n < strength ? strength - n : 0;
        System.out.println(" to " + strength + ".");
    }
    int getDamage() {
        int n = (int) Math.floor(Math.random() * hitPoints) + 1;
        System.out.println(name + " rolled " + n + " out of a possible " + hitPoints + ".");
        if (species.equals("Elf") && Math.random() * 100 < 10) {
            n = n * 2;
            System.out.println("Magic doubles it to " + n + "!");
        } else if ((species.equals("Balrog") || species.equals("Cyberdemon")) && Math.random() * 100 < 5) {
            n = n + 50;
            System.out.println("Demon power raises it to " + n + "!");
        }
        if (species.equals("Balrog")) {
            int again = (int) Math.floor(Math.random() * hitPoints) + 1;
            System.out.println("Second roll: " + again + ".");
            n = n + again;
        }
        return n;
    }
}

public class Project3 {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        LinkedHashMap<String, Creature> map = new LinkedHashMap<>();
        while (true) {
            System.out.print("Please enter a name or quit: ");
            String name = reader.nextLine();
            if (name.equalsIgnoreCase("quit")) break;
            if (map.containsKey(name)) { System.out.println("That name is taken."); continue; }
            while (!map.containsKey(name)) {
                System.out.print("Please enter a species (b)Balrog (c)Cyberdemon (e)Elf (h)Human: ");
                String s = reader.nextLine();
                for (String full : new String[] {"Balrog", "Cyberdemon", "Elf", "Human"})
                    if (s.equalsIgnoreCase(full) || s.equalsIgnoreCase("" + full.charAt(0))) map.put(name, new Creature(name, full));
            }
            System.out.println(map.get(name).info());
        }
        while (map.size() > 1) {
            for (String name : new ArrayList<>(map.keySet())) {
                boolean done = !map.containsKey(name) || map.size() == 1;
                while (!done) {
                    System.out.print("What will " + name + " do? (a)Attack (p)Pass (q)Quit: ");
                    String s = reader.nextLine().toLowerCase();
                    if (s.equals("p")) done = true;
                    if (s.equals("q")) { map.remove(name); System.out.println(name + " gave up. Still playing: " + map.keySet()); done = true; }
                    if (s.equals("a")) {
                        System.out.print("Who will " + name + " attack? ");
                        String other = reader.nextLine();
                        if (other.equals(name) || !map.containsKey(other)) continue;
                        map.get(other).takeDamage(map.get(name).getDamage());
                        if (map.get(other).getStrength() == 0) { map.remove(other); System.out.println(other + " didn't survive. Still playing: " + map.keySet()); }
                        done = true;
                    }
                }
            }
        }
        for (String name : map.keySet()) System.out.println("The battle is over and the winner is...\n\n" + name + "!");
    }
}
