import java.util.Random;

public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        int problems = 0;
        if (newStrength < 0) {
            problems++;
        }
        if (newHit < 0) {
            problems++;
        }
        if (!(newSpecies.equals("Human") || newSpecies.equals("Elf") || newSpecies.equals("Balrog") || newSpecies.equals("Cyberdemon"))) {
            problems++;
        }
        if (problems > 0) {
            throw new IllegalArgumentException("Sorry, I can't make that creature.");
        }
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public String getName() {
        return name;
    }

    public boolean isNamed(String aName) {
        if (name.equals(aName)) {
            return true;
        }
        return false;
    }

    public String getSpecies() {
        return species;
    }

    public int getStrength() {
        return strength;
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength <= -1) {
            throw new IllegalArgumentException("Sorry, strength has to be 0 or more.");
        } else {
            strength = newStrength;
        }
    }

    public int getHitPoints() {
        return hitPoints;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit <= -1) {
            throw new IllegalArgumentException("Sorry, hit points have to be 0 or more.");
        } else {
            hitPoints = newHit;
        }
    }

    public int getDamage() {
        Random myRandom = new Random();
        int firstHit = myRandom.nextInt(hitPoints) + 1;
        int secondHit = myRandom.nextInt(hitPoints) + 1;
        int luck = myRandom.nextInt(100);
        int answer = firstHit;

        if (species.equals("Balrog")) {
            answer = firstHit + secondHit;
        }
        if (luck >= 95 && (species.equals("Balrog") || species.equals("Cyberdemon"))) {
            System.out.println("Whoa, a demonic attack! That's 50 extra!");
            answer = answer + 50;
        }
        if (luck >= 90 && species.equals("Elf")) {
            System.out.println("Whoa, a magic attack! That counts double!");
            answer = answer * 2;
        }
        System.out.println("You did " + answer + " damage.");
        return answer;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0) {
            throw new IllegalArgumentException("Sorry, damage has to be 0 or more.");
        }
        strength = strength - damage;
        if (strength < 0) {
            strength = 0;
        }
    }

    public boolean isDead() {
        return strength < 1;
    }
}
